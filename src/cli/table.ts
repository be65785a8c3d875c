export async function openTable(_o: { generation: number }): Promise<number> {
  return 0;
}
