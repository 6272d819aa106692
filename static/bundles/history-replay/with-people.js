import{d as t}from"./main.js";var C=(o,e="")=>t("span",{class:`tag ${e}`},o);export{C as a};
