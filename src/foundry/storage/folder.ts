// The folder in which battles lie, apart from the GM's own journals.
import { documentId } from "../../files/troops.ts";
import { writeQueue } from "../platform/connection.ts";
import { say } from "../platform/words.ts";

/** The id is fixed, so the GM can rename and move the folder, and two tabs cannot make two. */
const FOLDER_ID = documentId("battles-folder");

const inTurn = writeQueue();

/** Gives the folder's id, and makes the folder if it is not there. */
export function battlesFolder(): Promise<string> {
  return inTurn(async () => {
    if (game.folders.get(FOLDER_ID)) return FOLDER_ID;
    await Folder.create({ _id: FOLDER_ID, name: say("journal.folder"), type: "JournalEntry" }, { keepId: true }).catch(
      (error: unknown) => game.folders.get(FOLDER_ID) ?? Promise.reject(error),
    );
    return FOLDER_ID;
  });
}
