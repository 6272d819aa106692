import{a,b,c}from"./with-emotes.js";import"./main.js";export{b as emotePicture,a as emoteText,c as showEmote};
