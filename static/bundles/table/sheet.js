import{a,b}from"./with-sheet.js";import"./with-honours.js";import"./with-ask-server.js";import"./main.js";export{b as openLatestPicture,a as openPicture};
