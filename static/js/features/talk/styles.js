import { addStylesheet } from "../../lib/stylesheet.js";

/** Of the bubbles and of this folder's sheets. */
export const loadStyles = () => addStylesheet("talk");
