// Turns a file into a photo that can be sent, or says why it cannot.

const MAX_SIDE = 1280;
const NO_PHOTO = "That file is not a photo that I can read. Please choose a JPEG or PNG picture.";
// How TIFF, HEIC and AVIF files begin. The server reads them, though a browser may not.
const SERVER_FORMATS = /^(II\*\0|MM\0\*|.{4}ftyp(hei|hev|mif1|msf1|avi))/s;

// Resolves to its bytes in base64, with a URL to show where the browser can draw it.
export async function readPhoto(file, maxBytes) {
  const image = await createImageBitmap(file).catch(() => null);
  const url = image ? shrunk(image) : await asItIs(file, maxBytes);
  return { name: file.name, base64: url.slice(url.lastIndexOf(",") + 1), preview: image && url };
}

// A smaller copy is quicker to send, and leaves the place and time in its metadata on the device.
function shrunk(image) {
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.9);
}

async function asItIs(file, maxBytes) {
  const start = await file.slice(0, 12).arrayBuffer().catch(() => []); // a folder cannot be read
  if (!SERVER_FORMATS.test(String.fromCharCode(...new Uint8Array(start)))) throw new Error(NO_PHOTO);
  if (file.size > maxBytes) throw new Error(`That is too large. A photo may be up to ${maxBytes / 1e6} MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(NO_PHOTO));
    reader.readAsDataURL(file);
  });
}
