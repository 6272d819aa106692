import{d as t}from"./main.js";var w=(o,s="")=>t("span",{class:`tag ${s}`},o);export{w as a};
