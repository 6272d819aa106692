import { addStylesheet } from "../../lib/stylesheet.js";

/** Loads the styles of the bubbles and of this folder's sheets. */
export const loadStyles = () => addStylesheet("talk");
