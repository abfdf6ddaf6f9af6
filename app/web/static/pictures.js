// A picture that fails gives way to its icon. One that does not fill its frame is padded in its own corner's colour.

const whenPicture = (name, act) =>
  document.addEventListener(name, ({ target }) => target.matches?.(".picture img") && act(target), true);

whenPicture("error", (image) => image.remove());

whenPicture("load", (image) => {
  const context = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
  context.drawImage(image, 0, 0);
  image.style.backgroundColor = `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
});
