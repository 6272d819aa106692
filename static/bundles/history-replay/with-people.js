import{d as t}from"./main.js";var E=(o,e="")=>t("span",{class:`tag ${e}`},o);export{E as a};
