// The state in the tab's own storage, which outlives a reload and ends with the tab. Only the chosen language is
// kept for other tabs too.

// Raise the number when the shape of the state changes.
const STATE_KEY = 'go-referee/2/state';
const BYTES_KEY = 'go-referee/2/bytes';
const LANGUAGE_KEY = 'go-referee/language';

let savedBytes = null;
let bytesFit = true;

export function restore(initial) {
  try {
    const state = { ...initial, ...JSON.parse(sessionStorage.getItem(STATE_KEY)) };
    state.lang ??= localStorage.getItem(LANGUAGE_KEY);
    if (state.file) {
      savedBytes = Uint8Array.from(sessionStorage.getItem(BYTES_KEY), (character) => character.charCodeAt(0));
      state.file.bytes = savedBytes;
    }
    return state;
  } catch {
    return initial;
  }
}

/** Tells whether all was saved. A browser may forbid storage, and has no room for a file of many megabytes. */
export function save(state) {
  const bytes = state.file?.bytes ?? null;
  if (bytes !== savedBytes) {
    savedBytes = bytes;
    bytesFit = write(BYTES_KEY, Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join(''));
  }
  const kept = bytesFit ? state : { ...state, file: null, review: null };
  return write(STATE_KEY, JSON.stringify(kept, (key, value) => (key === 'bytes' ? undefined : value))) && bytesFit;
}

export function saveLanguage(lang) {
  try {
    localStorage.setItem(LANGUAGE_KEY, lang);
  } catch {
    // Where storage is forbidden, the page says so already.
  }
}

function write(key, text) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
