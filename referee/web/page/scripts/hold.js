// Keeps a double tap, or a tap that was aimed at an older board, from landing on a new button.

const MOMENT = 400; // milliseconds

let lastTap = { time: -Infinity };

addEventListener(
  "click",
  (event) => {
    if (event.target.closest('[aria-disabled="true"]')) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const byKeyboard = event.detail === 0;
      lastTap = { time: performance.now(), point: !byKeyboard && [event.clientX, event.clientY] };
    }
  },
  { capture: true },
);

/** No button works until `request` is done. */
export async function whileHeld(request) {
  document.body.setAttribute("data-busy", "true");
  const release = hold(document.querySelectorAll("#main button, #bar button, #sheet form button"));
  try {
    return await request();
  } finally {
    document.body.removeAttribute("data-busy");
    release();
  }
}

/** Call it whenever buttons appear. */
export function holdNewButtons(gameChanged) {
  const left = lastTap.time + MOMENT - performance.now();
  if (gameChanged && !document.body.hasAttribute("data-busy")) {
    setTimeout(hold(document.querySelectorAll("#main button, #bar button")), MOMENT);
  } else if (left > 0) {
    const under = lastTap.point
      ? document.elementFromPoint(...lastTap.point)
      : document.activeElement;
    setTimeout(hold([under?.closest("button:not([data-repeats])")].filter(Boolean)), left);
  }
}

function hold(buttons) {
  buttons.forEach((button) => button.setAttribute("aria-disabled", "true"));
  return () => buttons.forEach((button) => button.removeAttribute("aria-disabled"));
}
