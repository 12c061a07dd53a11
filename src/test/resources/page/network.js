// Runs before the page's own scripts, and stands between them and the network. The fault is kept in localStorage, so
// that it outlives a reload.

const realFetch = window.fetch;

window.bytesSent = 0;
window.fetch = (url, init) => {
  const [part, status] = JSON.parse(localStorage.getItem('fault')) ?? [];
  window.bytesSent += init.body?.length ?? 0;
  if (!part || !url.includes(part)) {
    return realFetch(url, init);
  }
  if (status > 0) {
    return Promise.resolve(new Response('{}', { status, headers: { 'Content-Type': 'application/problem+json' } }));
  }
  return new Promise((resolve, reject) => {
    window.isHanging = true;
    init.signal.addEventListener('abort', () => reject(init.signal.reason));
  });
};
