// Replaces each still of a film with a player. All that it shows was worked out beforehand.
const element = (parent, tag, style, properties) => {
  const made = Object.assign(parent.appendChild(document.createElement(tag)), properties);
  made.style.cssText = style;
  return made;
};

const player = (root, { size: [width, height], pieces, frames, opening, output, note }) => {
  const still = atob(root.querySelector("img").src.split(",")[1]);
  const last = frames.length - 1;
  root.replaceChildren();
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take the arrow keys.
  root.style.cssText = `box-sizing:border-box;margin-bottom:8px;max-width:${width + 2}px;border:1px solid #cbd5e1;
    border-radius:6px;background:#fff;color:#1f2937;color-scheme:light;
    font:14px/1.45 Helvetica,Arial,sans-serif`;

  const bar = element(root, "div", "display:flex;flex-wrap:wrap;gap:6px;align-items:center;padding:10px 16px 4px");
  const button = (textContent, onclick) => element(bar, "button", `min-width:5.5em;padding:3px;
    border:1px solid #6b7280;border-radius:4px;background:#f1f5f9;color:inherit;font:inherit;
    cursor:pointer`, { type: "button", textContent, onclick });
  button("Back", () => seek(at - 1));
  const play = button("Play", () => (timer ? seek(at) : run()));
  button("Forward", () => seek(at + 1));
  const slider = element(bar, "input", "flex:1;min-width:6em", {
    type: "range", min: 0, max: last, ariaLabel: "Position", oninput: () => seek(+slider.value),
  });
  const title = element(bar, "span", "min-width:11em;text-align:right");
  const caption = element(root, "div", "padding:4px 16px 0;min-height:2.9em", { role: "status" });
  const svg = element(root, "div", "", { innerHTML: still }).firstChild;
  svg.querySelector("[data-footer]").remove();
  svg.setAttribute("height", height);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.style.cssText = "display:block;width:100%;height:auto";
  const below = "margin:0 16px 10px;max-height:6em;overflow:auto";
  const log = output !== null && element(root, "div", below, { role: "log", ariaLive: "off" });
  if (note) element(root, "div", `${below};color:#6b7280`, { textContent: note });

  const slots = [...svg.querySelector("[data-slots]").children];
  let at, timer, shown = [];

  function show(frame) {
    at = Math.max(0, Math.min(last, frame));
    const wanted = slots.map(() => 0);
    let printed = "";
    for (const [changes, , , top] of frames.slice(0, at + 1)) {
      for (let i = 0; i < changes.length; i += 2) wanted[changes[i]] = changes[i + 1];
      if (top !== null) printed += ` ${top}`;
    }
    wanted.forEach((piece, i) => piece === shown[i] || (slots[i].innerHTML = pieces[piece]));
    shown = wanted;
    for (const slot of svg.querySelectorAll("[data-roams]"))
      slot.setAttribute("transform", `translate(${frames[at][4]})`);
    slider.value = at;
    title.textContent = slider.ariaValueText = frames[at][1];
    caption.textContent = svg.ariaLabel = frames[at][2];
    if (log) {
      log.textContent = `Output so far:${output}${printed}`;
      log.scrollTop = log.scrollHeight;
    }
  }

  function seek(frame) {
    timer = clearInterval(timer);
    play.textContent = "Play";
    show(frame);
  }

  function run() {
    if (at === last) show(0);
    play.textContent = "Pause";
    const advance = () => (at + 1 < last && root.isConnected ? show : seek)(at + 1);
    timer = setInterval(advance, last > 100 ? 250 : 900);
  }

  root.onkeydown = (event) => {
    const frame = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (frame === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    seek(frame);
  };
  show(opening);
};

const upgrade = (key, film) =>
  document.querySelectorAll(`.${key}>img`).forEach((image) => player(image.parentNode, film));
