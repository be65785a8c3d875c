export const holdsBattle = (journal: JournalEntry): boolean => journal.flags.battleline !== undefined && !journal.pack;
