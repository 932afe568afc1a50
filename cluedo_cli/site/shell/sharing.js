// Handing files to the player: by the share sheet on a phone that will take them, or as downloads.

export async function handOver(files) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      if (error.name === "AbortError") return; // they closed the sheet
    }
  }
  for (const file of files) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** It has no type, or a browser might add ".txt" to its name. */
export const fileOf = (name, bytes) =>
  new File([bytes], name, { type: "application/octet-stream" });

/** The name under which a response is to be saved, if it is a download. */
export function attachmentName({ headers }) {
  const disposition = headers["Content-Disposition"] ?? "";
  const encoded = disposition.match(/filename\*=UTF-8''(.*)/);
  if (encoded) return decodeURIComponent(encoded[1]);
  return disposition.match(/^attachment; filename="?(.*?)"?$/)?.[1];
}
