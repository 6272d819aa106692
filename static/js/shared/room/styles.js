import { addStylesheet } from "../../lib/stylesheet.js";

/** For the floor plan and for matches. They work without it, so a failure stops nothing. */
export const loadStyles = () => addStylesheet("several-tables").catch(() => null);
