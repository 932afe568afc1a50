// Many files as one. packs.py writes them.

/** Each file's path and bytes, which are not copied. */
export function* filesIn(bundle) {
  let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    yield [path, bundle.subarray(at, at + size)];
    at += size;
  }
}
