// AbortSignal.timeout, which Safari lacks before version 16.

export function deadline(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
