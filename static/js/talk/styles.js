import { addStylesheet } from "../lib/stylesheet.js";

/** Of the bubbles and of this folder's sheets. */
export const loadStyles = () => addStylesheet(new URL("../../css/talk.css", import.meta.url));
