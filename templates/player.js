// Turns the images of a figure into a player. It knows no rule of either problem: it replays the
// frames that `player_data` in src/draw/figure/html.rs has listed.

// A long run plays faster, so that it ends within a few minutes.
const LONG_RUN_FRAMES = 100;
const FAST_FRAME_MS = 250;
const SLOW_FRAME_MS = 900;
// A text panel fades out over this many pixels, on the side where it has more to show.
const FADE_PIXELS = 28;

// `changes` is flat: [slot, fragment, slot, fragment, ...].
const unpackFrame = ([changes, origins, number, title, caption, printed]) =>
  ({ changes, origins, number, title, caption, line: printed?.[0], output: printed?.[1] });

// Replaces an image with its own SVG, whose slots a script can then change.
function inlineImage(image) {
  const bytes = Uint8Array.from(atob(image.src.split(",")[1]), (byte) => byte.charCodeAt(0));
  image.insertAdjacentHTML("afterend", new TextDecoder().decode(bytes));
  const svg = image.nextSibling;
  svg.style.cssText = `height:auto;${image.style.cssText}`;
  svg.ariaHidden = true; // The caption says what it shows.
  image.remove();
}

// Makes a word that goes to a frame when it is clicked.
function linkToFrame(text, index) {
  const link = document.createElement("span");
  link.textContent = text;
  link.dataset.frame = index;
  return link;
}

function fadeEdges(panel) {
  const hiddenBelow = panel.scrollHeight - panel.clientHeight - panel.scrollTop;
  panel.style.setProperty("--above", `${Math.min(panel.scrollTop, FADE_PIXELS)}px`);
  panel.style.setProperty("--below", `${Math.min(hiddenBelow, FADE_PIXELS)}px`);
}

// Scrolls a link's panel, and never the page, so that the link is clear of the faded edges.
function revealInPanel(link) {
  const panel = link.parentNode;
  const top = link.offsetTop - panel.scrollTop;
  const isClear = top >= FADE_PIXELS && top + link.offsetHeight <= panel.clientHeight - FADE_PIXELS;
  if (!isClear) panel.scrollTop += top - panel.clientHeight / 2;
}

class Player {
  constructor(root, data) {
    this.root = root;
    this.fragments = data.fragments;
    this.frames = data.frames.map(unpackFrame);
    this.last = this.frames.length - 1;
    this.shownFragments = [];

    this.findAll("img").forEach(inlineImage);
    root.insertAdjacentHTML("afterbegin", data.controls);
    root.append(this.find(".dd-keys"));
    root.tabIndex = 0;
    this.slots = this.findAll("[data-slots]>g");
    this.slider = this.find("[name=slider]");
    this.playButton = this.find("[name=play]");
    this.numberBoxes = this.findAll("[type=number]");
    [this.title, this.caption] = this.find(".dd-caption").children;
    this.caption.setAttribute("role", "status");

    if (this.find("[name=line]")) this.addOutputLinks();
    if (data.inputLayout) this.addInputLinks(data.inputLayout);
    this.links = this.findAll("[data-frame]");
    for (const panel of this.findAll(".dd-panels pre")) {
      panel.onscroll = () => fadeEdges(panel);
      new ResizeObserver(panel.onscroll).observe(panel);
    }
    const isWholePage = Boolean(root.closest("[data-figure-page]"));
    this.connectControls();
    this.connectKeys(isWholePage);
    this.show(isWholePage ? data.firstOnPage : data.firstInNotebook);
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  findAll(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  // Replaces the output with one in which each number leads to the step that prints it.
  addOutputLinks() {
    this.find(".dd-output")?.remove();
    this.find(".dd-panels").append(this.find("template").content);
    const log = this.find("[role=log]");
    if (this.frames.find((frame) => frame.line).line > 1) log.append("...");
    this.frames.forEach(({ line, output }, index) => {
      if (line) log.append(Object.assign(linkToFrame(output, index), { title: line }));
    });
  }

  // Makes each command or curve of the input lead to its frame.
  addInputLinks({ wordsBeforeItems, wordsPerItem }) {
    const input = this.find(".dd-input pre");
    const wordsAndSpaces = input.textContent.split(/(\s+)/);
    const children = [...wordsAndSpaces];
    this.frames.forEach(({ number }, index) => {
      // Words are at the even indices, with the spaces between them.
      const start = 2 * (wordsBeforeItems + (number - 1) * wordsPerItem);
      const end = start + 2 * wordsPerItem - 1;
      if (!number || end > wordsAndSpaces.length) return;
      children.fill("", start, end);
      children[start] = linkToFrame(wordsAndSpaces.slice(start, end).join(""), index);
    });
    input.replaceChildren(...children);
  }

  connectControls() {
    this.find("[name=back]").onclick = () => this.seek(this.index - 1);
    this.find("[name=forward]").onclick = () => this.seek(this.index + 1);
    this.playButton.onclick = () => this.togglePlaying();
    this.slider.oninput = () => this.seek(Number(this.slider.value));
    this.find(".dd-panels").onclick = ({ target }) => {
      if (target.dataset.frame) this.seek(Number(target.dataset.frame));
    };
    // A button that kept the focus after a click would take the next Space for another click.
    this.find(".dd-buttons").onclick = (event) => {
      const isFromPointer = event.detail > 0;
      if (isFromPointer) this.focus();
    };
    for (const box of this.numberBoxes) this.connectBox(box);
  }

  // A box is named after a field of the frames, `number` or `line`. It goes to the first frame
  // that reaches its value.
  connectBox(box) {
    const values = this.frames.map((frame) => frame[box.name] ?? NaN);
    const known = values.filter((value) => value >= 0);
    box.min = known[0];
    box.max = known.at(-1);
    // The number is selected, so that typing replaces it.
    box.onfocus = box.onclick = () => {
      this.pause();
      box.select();
    };
    box.onchange = () => {
      if (box.value && box.reportValidity()) this.seek(values.findIndex((value) => value >= box.value));
    };
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  // A notebook shows a report twice: as a preview, and again once the fix is found. The player of
  // the second goes on from where the reader was in the first.
  takeOverFromPreview(className) {
    const previews = (window.dicedragonPreviews ??= new Map());
    const preview = previews.get(className);
    previews.delete(className);
    if (this.root.closest("[data-preview]")) previews.set(className, this);
    if (!preview) return;
    this.show(preview.index);
    if (preview.hasFocus) this.focus();
  }

  // The keys are taken before a notebook sees them, but only while the focus is in the player.
  connectKeys(isWholePage) {
    const onKey = (event) => this.root.isConnected && this.handleKey(event);
    const listen = () => addEventListener("keydown", onKey, true);
    if (isWholePage) return listen();
    this.root.addEventListener("focusin", () => {
      listen();
      this.hasFocus = true;
    });
    this.root.addEventListener("focusout", () => {
      removeEventListener("keydown", onKey, true);
      // Being removed from the page also takes the focus away, but that is not the reader's doing.
      setTimeout(() => {
        if (this.root.isConnected) this.hasFocus = this.root.contains(document.activeElement);
      });
    });
  }

  // A notebook has shortcuts for most keys, and must get every one that the player has no use for.
  handleKey(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (key === "Escape") {
      const notebookCell = this.root.parentNode.closest("[tabindex='0']");
      return notebookCell?.focus();
    }
    if (key === "Enter" && this.numberBoxes.includes(target) && target.reportValidity()) {
      event.stopPropagation();
      target.onchange();
      return this.focus(); // This gives the arrows back to the player.
    }
    const pressesButton = target.type === "button" && [" ", "Enter"].includes(key);
    if (this.numberBoxes.includes(target) || pressesButton) return event.stopPropagation();
    const action = {
      ArrowLeft: () => this.seek(this.index - 1),
      ArrowRight: () => this.seek(this.index + 1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last),
      " ": () => this.togglePlaying(),
    }[key];
    if (!action) return;
    event.stopPropagation();
    event.preventDefault();
    action();
  }

  togglePlaying() {
    if (this.timer) return this.pause();
    if (this.index === this.last) this.show(0);
    const delay = this.last > LONG_RUN_FRAMES ? FAST_FRAME_MS : SLOW_FRAME_MS;
    this.timer = setInterval(() => {
      this.show(this.index + 1);
      if (this.index === this.last || !this.root.isConnected) this.pause();
    }, delay);
    this.labelPlayButton();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.labelPlayButton();
  }

  labelPlayButton() {
    const [play, pause] = this.playButton.children;
    play.hidden = Boolean(this.timer);
    pause.hidden = !this.timer;
  }

  seek(index) {
    this.pause();
    this.show(index);
  }

  show(index) {
    this.index = Math.max(0, Math.min(this.last, index));
    const frame = this.frames[this.index];
    this.fillSlots();
    for (const slot of this.findAll("[data-moves]")) {
      slot.setAttribute("transform", `translate(${frame.origins[slot.dataset.moves]})`);
    }
    this.slider.value = this.index;
    this.slider.ariaValueText = frame.title;
    this.title.textContent = frame.title;
    this.caption.textContent = frame.caption;
    for (const box of this.numberBoxes) box.value = frame[box.name] ?? "";
    for (const link of this.links) {
      const linked = Number(link.dataset.frame);
      link.ariaCurrent = linked === this.index ? "step" : null;
      link.classList.toggle("dd-ahead", linked > this.index);
    }
    this.findAll("[aria-current]").forEach(revealInPanel);
  }

  // Replays the changes from the first frame on, and redraws only the slots that then differ.
  fillSlots() {
    const wanted = this.slots.map(() => 0);
    for (const { changes } of this.frames.slice(0, this.index + 1)) {
      for (let i = 0; i < changes.length; i += 2) wanted[changes[i]] = changes[i + 1];
    }
    wanted.forEach((fragment, slot) => {
      if (fragment !== this.shownFragments[slot]) this.slots[slot].innerHTML = this.fragments[fragment];
    });
    this.shownFragments = wanted;
  }
}

// A figure that has a `tabindex` is a player already.
function upgradeFigures(className, data) {
  for (const root of document.querySelectorAll(`.${className}:not([tabindex])`)) {
    new Player(root, data).takeOverFromPreview(className);
  }
}
