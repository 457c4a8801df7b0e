/* exported unpack */
// Decodes xz as it arrives, for the page and for the service worker. The `xz-decompress` package comes before it.
function unpack(stream) {
  const SLICE_MILLIS = 8;
  // A timer would wait a second in a tab that is not shown.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  let sliceEnd = 0;
  const transform = async (chunk, output) => {
    output.enqueue(chunk);
    if (performance.now() < sliceEnd) return;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MILLIS;
  };
  return new self["xz-decompress"].XzReadableStream(stream).pipeThrough(new TransformStream({ transform }));
}
