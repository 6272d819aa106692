import { addStylesheet } from "../../lib/stylesheet.js";

/**
 * Loads the styles of the floor plan and of matches. Both work without them, so it never rejects.
 */
export const loadStyles = () => addStylesheet("several-tables").catch(() => null);
