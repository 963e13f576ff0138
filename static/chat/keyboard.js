// Sets CSS variables for the height of a phone's on-screen keyboard, and of the page left visible.

function measure() {
  const { height, offsetTop, scale } = visualViewport;
  const { style } = document.documentElement;
  const isZoomed = scale > 1.01;
  const covered = isZoomed ? 0 : Math.max(0, innerHeight - height - offsetTop);
  style.setProperty("--keyboard-height", `${covered}px`);
  style.setProperty("--visible-height", isZoomed ? "100dvh" : `${height}px`);
}

visualViewport.addEventListener("resize", measure);
visualViewport.addEventListener("scroll", measure);
