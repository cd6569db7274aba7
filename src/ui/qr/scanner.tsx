import './scanner.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { decodeQR } from 'qr/decode.js';

/** The rest between two looks, in milliseconds. */
const REST = 120;

function faultText(error: unknown): string {
  if (!isSecureContext)
    return 'This page came over plain http, where browsers keep back the camera. Use the phone’s own camera app, or paste the code.';
  switch (Object(error).name) {
    case 'NotAllowedError':
      return 'The camera was refused. Allow it for this site in the browser’s settings, or paste the code instead.';
    case 'NotFoundError':
      return 'This device has no camera. Paste the code instead.';
    default:
      return 'The camera did not start, perhaps because another app is using it. Close that app, or paste the code instead.';
  }
}

function readFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | undefined {
  const [width, height] = [video.videoWidth, video.videoHeight];
  const context = Object.assign(canvas, { width, height }).getContext('2d', { willReadFrequently: true });
  try {
    context?.drawImage(video, 0, 0);
    return context ? decodeQR(context.getImageData(0, 0, width, height)) : undefined;
  } catch {
    return undefined;
  }
}

/** Shows the rear camera, and reports each different QR code that it sees. */
export function Scanner({ onText }: { onText: (text: string) => void }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const report = useRef(onText);
  report.current = onText;
  const [fault, setFault] = useState('');

  useEffect(() => {
    let open = true;
    const scan = async (): Promise<void> => {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
      const canvas = document.createElement('canvas');
      if (video.current) video.current.srcObject = stream;
      let last: string | undefined;
      while (open && video.current) {
        const text = readFrame(video.current, canvas) ?? last;
        if (text && text !== last) report.current(text);
        last = text;
        await new Promise((resolve) => setTimeout(resolve, REST));
      }
      for (const track of stream.getTracks()) track.stop();
    };
    scan().catch((error) => setFault(faultText(error)));
    return () => {
      open = false;
    };
  }, []);

  return fault ? (
    <p role="alert" class="card problem">
      {fault}
    </p>
  ) : (
    <video ref={video} class="scanner" aria-label="Camera" autoplay muted playsInline />
  );
}
