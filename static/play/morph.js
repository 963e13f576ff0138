// Patches an element in place to match another, touching only what differs. A card is costly to lay
// out, and a move leaves most of them where they were.

const animations = new Set();

export function morph(shown, wanted, { isNewMove }) {
  update(shown, wanted);
  if (isNewMove) requestAnimationFrame(() => animateAgain(shown));
}

function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    shown.data = wanted.data;
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  updateChildren(shown, wanted);
}

// No node is ever moved, since that would close its popover and take its focus.
function updateChildren(shown, wanted) {
  const spare = [...shown.childNodes];
  for (const node of [...wanted.childNodes]) {
    const candidates = node.nodeType === Node.ELEMENT_NODE ? spare : spare.slice(0, 1);
    const index = candidates.findIndex((other) => keyOf(other) === keyOf(node));
    if (index < 0) {
      shown.insertBefore(node, spare[0] ?? null);
    } else {
      for (const passed of spare.splice(0, index)) passed.remove();
      update(spare.shift(), node);
    }
  }
  for (const node of spare) node.remove();
}

const keyOf = (node) => `${node.nodeName} ${node.id || node.classList?.[0]}`;

// When the same thing happens twice running, its class stays, and CSS would not show it again.
function animateAgain(region) {
  for (const animation of animations) {
    const { target } = animation.effect;
    if (animation.playState === "idle" || !target.isConnected) animations.delete(animation);
    else if (animation.playState === "finished" && region.contains(target)) animation.play();
  }
}

addEventListener("animationstart", ({ target }) => {
  for (const each of target.getAnimations()) if (each.animationName) animations.add(each);
});
