import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FileView, PageValue } from '../table/protocol.js';
import { Icon, Tool } from './icon.js';
import { Overlay } from './overlay.js';

function sizeInWords(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function readUpload(file: File, limit: number): Promise<PageValue> {
  return new Promise((resolve, reject) => {
    if (file.size > limit) throw new Error(`${file.name} is over the upload limit of ${sizeInWords(limit)}.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).replace(/^data:.*?(,|$)/, '') });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/** With no file, the picture is on another site, which the page does not fetch from. */
export function Picture({ file, alt }: { file: FileView | undefined; alt?: string | null }): VNode {
  const [enlarged, setEnlarged] = useState(false);
  const description = alt ?? file?.description ?? file?.name ?? 'A picture on another site';
  if (!file?.contentType.startsWith('image/'))
    return file ? <FileCard file={file} /> : <p class="picture absent">{description}</p>;
  return (
    <>
      <button type="button" class="picture" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
        <img src={file.url} alt={description} width={file.width} height={file.height} />
      </button>
      {enlarged && (
        <Overlay class="lightbox" label="Picture" onClose={() => setEnlarged(false)}>
          <Tool icon="close" label="Close" onClick={() => setEnlarged(false)} />
          <img src={file.url} alt="" />
          <p>{description}</p>
        </Overlay>
      )}
    </>
  );
}

export function FileCard({ file }: { file: FileView }): VNode {
  return (
    <div class="file">
      <Icon name="file" />
      <span class="words">
        <a href={file.url} download={file.name}>
          {file.name}
        </a>
        <small>{sizeInWords(file.size)}</small>
      </span>
      {/* biome-ignore lint/a11y/useMediaCaption: an attachment comes with no captions. */}
      {file.contentType.startsWith('audio/') && <audio controls src={file.url} />}
    </div>
  );
}
