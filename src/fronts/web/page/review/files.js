// The files that the user hands over, as one log.

/**
 * The text of `file`, which may be gzipped. Of one that is cut short, as much as there is.
 * @param {File} file
 */
async function unpacked(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (;;) {
    const piece = await reader.read().catch(() => null);
    if (!piece || piece.done) return new Blob(pieces);
    pieces.push(piece.value);
  }
}

/**
 * Joins them, the oldest first, so that a game that Arena split between two files is whole.
 * @param {File[]} files
 */
export async function joined(files) {
  const texts = await Promise.all(files.toSorted((a, b) => a.lastModified - b.lastModified).map(unpacked));
  return new Blob(texts.flatMap((text) => [text, "\n"]));
}

/**
 * Calls `take` with the files that are chosen with `input`, or dropped anywhere on the page.
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} take
 */
export function watchFiles(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    // So that the same file, grown since, can be chosen again.
    input.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
