/* exported asOneFile */
// Makes the one-file edition out of the hosted page and its files. `files` has the path and the bytes of each, in base64.
// The build does so for dist/lunch-rush.html, and the service worker for a visitor, who then need not fetch the wasm a
// second time.
function asOneFile(page, { hostedHead, aloneHead }, files) {
  const block = ([id, text]) => `<script id="${id}" type="text/plain">${text}</script>\n`;
  const end = page.lastIndexOf("</body>");
  const start = page.slice(0, end).replace(hostedHead, () => aloneHead);
  return start + [...files, ["beside", "[]"]].map(block).join("") + page.slice(end);
}
