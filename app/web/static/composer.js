// The message box, and the photo that may go with a message.

import { complain, send, tell } from "./chat.js";
import { readPhoto } from "./photo.js";

const BAD_PHOTO_STATUSES = [413, 422];
const [form, text, attached] = ["composer", "text", "attached"].map((id) => document.getElementById(id));
const file = document.getElementById("file"); // null where photos are off
let photo = null;
let shopper = 0; // goes up when another takes over, so that nothing of the last one's comes back

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [typed, sent, sender] = [text.value, photo, shopper];
  if (!(typed.trim() || sent)) return;
  clear();
  let isBadPhoto = false;
  const onRefusal = (error) => (isBadPhoto = BAD_PHOTO_STATUSES.includes(error.status));
  const reply = await send({ text: typed, photo: sent?.base64 }, { onRefusal });
  if (reply || sender !== shopper) return;
  text.value = [typed, text.value].filter(Boolean).join(" ");
  if (!isBadPhoto) hold(photo ?? sent);
});

document.addEventListener("reset", ({ target }) => {
  if (target !== document) return; // a form's own "reset" bubbles up
  shopper += 1;
  clear();
});

// A dropped file would otherwise open in place of the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = file ? "copy" : "none";
  });
}

if (file) {
  document.getElementById("attach").addEventListener("click", () => file.click());
  file.addEventListener("change", () => attach(file.files[0]));
  text.addEventListener("paste", (event) => attach(event.clipboardData.files[0]));
  addEventListener("drop", (event) => attach(event.dataTransfer.files[0]));
  attached.querySelector("button").addEventListener("click", () => {
    hold(null);
    text.focus();
  });
}

async function attach(chosen) {
  if (!chosen) return;
  const chooser = shopper;
  try {
    const read = await readPhoto(chosen, Number(file.dataset.maxBytes));
    if (chooser !== shopper) return;
    hold(read);
    tell("");
  } catch (error) {
    complain(error);
  } finally {
    file.value = "";
  }
  text.focus();
}

function clear() {
  text.value = "";
  hold(null);
}

function hold(next) {
  photo = next;
  const [image, name] = attached.children;
  attached.hidden = !photo;
  image.hidden = !photo?.preview;
  name.textContent = photo && !photo.preview ? photo.name : "";
  if (photo?.preview) image.src = photo.preview;
  else image.removeAttribute("src");
}
