// What outlasts a reload. A framed page may be denied its storage, and then nothing does.

/** @param {string} name */
export function recall(name) {
  try {
    return new URLSearchParams(sessionStorage.getItem(`slovoboy.${name}`) ?? "");
  } catch {
    return new URLSearchParams();
  }
}

/**
 * @param {string} name
 * @param {URLSearchParams} fields
 */
export function remember(name, fields) {
  try {
    sessionStorage.setItem(`slovoboy.${name}`, fields.toString());
  } catch {
    // The page works all the same.
  }
}
