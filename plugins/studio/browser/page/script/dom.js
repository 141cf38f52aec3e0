// Views describe elements, and `patch` makes the page match. Text only ever becomes text nodes.

/** @import { Child, Node } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "path"]);

/** @type {WeakMap<globalThis.Node, Node | string>} */
const drawn = new WeakMap();
/** @type {WeakMap<object, { inputs: unknown[], node: Node }>} */
const remembered = new WeakMap();

/**
 * Describes an element, such as `h("p.note", {}, "text")`. Besides attributes, its props may be
 * `on…` listeners, `value`, `checked`, a `key` by which it is found again, `classes` to switch on
 * and off, custom properties in `vars`, and `mounted`, which is called once it is in the page.
 * @param {string} selector
 * @param {Node["props"]} [props]
 * @param {...Child} children
 * @returns {Node}
 */
export function h(selector, { classes = {}, ...props } = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  names.push(...Object.keys(classes).filter((name) => classes[name]));
  if (names.length) props.class = names.join(" ");
  return { tag, props, children: children.flatMap(flatten) };
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * Returns the same description while `owner` and the inputs stay the same, so `patch` skips it.
 * @param {object} owner @param {unknown[]} inputs @param {() => Node} view
 */
export function memo(owner, inputs, view) {
  const last = remembered.get(owner);
  if (last?.inputs.every((input, at) => input === inputs[at])) return last.node;
  const node = view();
  remembered.set(owner, { inputs, node });
  return node;
}

/** @param {Element} parent @param {(Node | string)[]} nodes */
export function patch(parent, nodes) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const element of parent.childNodes) {
    const name = identity(drawn.get(element) ?? "");
    spare.set(name, [...(spare.get(name) ?? []), element]);
  }
  const found = nodes.map((node) => spare.get(identity(node))?.shift());
  // Removing first spares the others a move, which would take the focus from them.
  for (const element of [...spare.values()].flat()) element.remove();
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    const element = found[at] ?? create(node);
    if (element === next) next = element.nextSibling;
    else parent.insertBefore(element, next);
    draw(element, node);
    if (!found[at] && typeof node !== "string") node.props.mounted?.(element);
  });
}

/** @param {Node | string} node */
function identity(node) {
  return typeof node === "string" ? "" : `${node.tag} ${node.props.key ?? ""}`;
}

/** @param {Node | string} node @returns {ChildNode} */
function create(node) {
  if (typeof node === "string") return document.createTextNode("");
  const isSvg = SVG_TAGS.has(node.tag);
  return isSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/** @param {ChildNode} target @param {Node | string} node */
function draw(target, node) {
  const old = drawn.get(target);
  if (old === node) return;
  drawn.set(target, node);
  if (typeof node === "string") {
    target.textContent = node;
    return;
  }
  const element = /** @type {HTMLElement} */ (target);
  const before = typeof old === "object" ? old.props : {};
  patch(element, node.children); // first, since a select's value needs its options
  for (const name of Object.keys({ ...before, ...node.props })) {
    setProp(element, name, node.props[name], before[name]);
  }
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function setProp(element, name, value, old) {
  if (name === "value" || name === "checked") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === old || name === "key" || name === "mounted") {
    return;
  } else if (name.startsWith("on")) {
    element.removeEventListener(name.slice(2), old);
    element.addEventListener(name.slice(2), value);
  } else if (name === "vars") {
    for (const key of Object.keys({ ...old, ...value })) {
      if (value?.[key] !== old?.[key]) element.style.setProperty(`--${key}`, value?.[key] ?? null);
    }
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/**
 * Returns a listener that is given a field's text.
 * @param {(text: string) => void} take
 */
export function withText(take) {
  return (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target).value);
}

/**
 * Moves the focus, once the state's last change is drawn.
 * @param {string} selector
 */
export function focus(selector) {
  queueMicrotask(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(),
  );
}
