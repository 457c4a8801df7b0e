/* exported asOneFile */
// Makes the one-file edition out of the hosted page and the wasm, gzipped and in base64. The build does so for
// dist/lunch-rush.html, and the service worker for a visitor, who then need not fetch the wasm a second time.
function asOneFile(page, { hostedHead, aloneHead }, packedWasm) {
  const block = (id, text) => `<script id="${id}" type="text/plain">${text}</script>\n`;
  const end = page.lastIndexOf("</body>");
  const start = page.slice(0, end).replace(hostedHead, () => aloneHead);
  return start + block("engine", packedWasm) + block("beside", "[]") + page.slice(end);
}
