// The message box, and the photo that may go with a message.

import { complain, send } from "./chat.js";

const LONGEST_SIDE = 1280;
const [form, text, file, attached] = ["composer", "text", "file", "attached"].map((id) => document.getElementById(id));
let photo = null;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [typed, sent] = [text.value, photo];
  if (!(typed.trim() || sent)) return;
  text.value = "";
  hold(null);
  if (!(await send({ text: typed, photo: sent?.split(",")[1] }))) {
    text.value ||= typed;
    hold(photo ?? sent);
  }
});

document.getElementById("attach").addEventListener("click", () => file.click());
attached.querySelector("button").addEventListener("click", () => {
  hold(null);
  text.focus();
});
file.addEventListener("change", () => attach(file.files[0]));
text.addEventListener("paste", (event) => attach(event.clipboardData.files[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length) event.preventDefault();
  attach(event.dataTransfer.files[0]);
});

async function attach(chosen) {
  if (!chosen) return;
  try {
    hold(await shrunk(chosen).catch(() => asItIs(chosen)));
    text.focus();
  } catch (error) {
    complain(error);
  }
  file.value = "";
}

function hold(dataUrl) {
  photo = dataUrl;
  attached.hidden = !photo;
  if (photo) attached.querySelector("img").src = photo;
}

// A smaller copy is quicker to send, and leaves the place and time in its metadata on the device.
async function shrunk(chosen) {
  const image = await createImageBitmap(chosen);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.9);
}

// The server reads some formats that a browser does not.
function asItIs(chosen) {
  const most = Number(file.dataset.mostBytes);
  if (chosen.size > most) throw new Error(`That is too large. A photo may be up to ${most / 1e6} MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error("I can't open that file."));
    reader.readAsDataURL(chosen);
  });
}
