import{d as t}from"./main.js";var $=(o,e="")=>t("span",{class:`tag ${e}`},o);export{$ as a};
