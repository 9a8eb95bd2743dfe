const REASONS: Record<string, string> = {
  NotAllowedError: 'The browser may not use the microphone. Allow it for this page.',
  NotFoundError: 'The browser found no microphone.',
};

/** Passes on the browser's microphone, a frame at a time, until the result is called. It rejects with a reason to show. */
export async function openMicrophone(send: (frame: Int16Array<ArrayBuffer>) => void): Promise<() => void> {
  if (!isSecureContext) throw new Error('Browsers give the microphone only to localhost. Open the table there.');
  const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: true };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch(({ name }: Error) => {
    throw new Error(REASONS[name] ?? `The microphone could not be opened (${name}).`);
  });
  // At the device's own rate, since some browsers refuse any other.
  const context = new AudioContext();
  const close = (): void => {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  await context.audioWorklet.addModule('/capture.js').catch((error: unknown) => {
    close();
    throw error;
  });
  const capture = new AudioWorkletNode(context, 'capture', { numberOfOutputs: 0 });
  capture.port.onmessage = ({ data }) => send(data);
  context.createMediaStreamSource(stream).connect(capture);
  return () => {
    capture.port.onmessage = null;
    close();
    send(new Int16Array(0));
  };
}
