import { useEffect, useRef, useState } from 'preact/hooks';
import { decodeQR } from 'qr/decode.js';
import { gatherParts } from '../../../codes/parts';
import { Button } from '../controls';
import { Problem } from './export-buttons';

/** The pause between two scans, in milliseconds. */
const REST = 120;
/** A camera that has given no new picture in this many scans is started again. */
const MOST_STILL_LOOKS = 25;

const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, REST));

function faultText(error: unknown): string {
  if (!isSecureContext)
    return 'This page came over plain http, where browsers keep back the camera. Use the phone’s own camera app, or paste the code.';
  const { name } = Object(error);
  if (name === 'NotFoundError') return 'This device has no camera. Paste the code instead.';
  return name === 'NotAllowedError'
    ? 'The camera was refused. Allow it for this site in the browser’s settings, or paste the code instead.'
    : 'The camera did not start, perhaps because another app is using it. Close that app, or paste the code instead.';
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

/**
 * Runs the camera until it stops, or is no longer wanted. An installed iPhone app can come back from the background with
 * a camera that has ended, or that says nothing and shows one picture for ever.
 */
async function watch(video: HTMLVideoElement, isWanted: () => boolean, onText: (text: string) => void): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1920 } });
  const canvas = document.createElement('canvas');
  video.srcObject = stream;
  let [shownTime, stillLooks] = [0, 0];
  while (isWanted() && stream.active && stillLooks < MOST_STILL_LOOKS) {
    const isStill = video.currentTime === shownTime || stream.getTracks().some(({ muted }) => muted);
    [shownTime, stillLooks] = [video.currentTime, isStill ? stillLooks + 1 : 0];
    const text = readFrame(video, canvas);
    if (text) onText(text);
    await rest();
  }
  for (const track of stream.getTracks()) track.stop();
}

/** Shows the rear camera, and reports each different code that it sees. */
export function Scanner({ onText }: { onText: (text: string) => void }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const report = useRef(onText);
  report.current = onText;
  const [fault, setFault] = useState('');
  const [progress, setProgress] = useState('');

  useEffect(() => {
    let [open, last] = [!fault, ''];
    const gather = gatherParts();
    const take = (text: string): void => {
      const got = gather(text);
      setProgress('whole' in got ? '' : `Read ${got.seen} of ${got.count} parts. Keep the camera there.`);
      if (!('whole' in got) || got.whole === last) return;
      last = got.whole;
      report.current(last);
    };
    const isWanted = (): boolean => open && !document.hidden;
    const scan = async (): Promise<void> => {
      for (; open && video.current; await rest()) if (isWanted()) await watch(video.current, isWanted, take);
    };
    scan().catch((error) => setFault(faultText(error)));
    return () => {
      open = false;
    };
  }, [fault]);

  return fault ? (
    <>
      <Problem text={fault} />
      {isSecureContext && <Button text="Try the camera again" onClick={() => setFault('')} />}
    </>
  ) : (
    <>
      <video ref={video} class="scanner" aria-label="Camera" autoplay muted playsInline />
      {progress && <small role="status">{progress}</small>}
    </>
  );
}
