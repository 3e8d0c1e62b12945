/** Makes as few groups as possible, and as even as possible. The larger ones come first. */
export function groupSizes(pupils: number, size: number): number[] {
  const groups = Math.ceil(pupils / size);
  return Array.from(
    { length: groups },
    (_, index) => Math.floor(pupils / groups) + Number(index < pupils % groups),
  );
}

export function splitEvenly(pupils: number[], size: number): number[][] {
  const rest = [...pupils];
  return groupSizes(pupils.length, size).map((count) => rest.splice(0, count));
}
