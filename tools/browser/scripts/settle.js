// Resolves once the page has stopped changing, or at the latest after `most` milliseconds.
([quiet, most]) => new Promise((resolve) => {
  const observer = new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(done, quiet); });
  let timer = setTimeout(done, quiet);
  const limit = setTimeout(done, most);
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  function done() {
    observer.disconnect();
    clearTimeout(limit);
    document.getAnimations().filter((one) => one.playbackRate && one.effect?.getComputedTiming().endTime < 2000).forEach((one) => one.finish());
    resolve();
  }
})
