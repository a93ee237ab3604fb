export { eraseWorkshop, exportWorkshop } from './account';
export { cardsBy, deleteCard, removeCard, saveCard } from './cards';
export { findCard, galleryPage, likeCard, publishCard, showCard, type ShownCard } from './gallery';
export { copiesWith, deleteSet, type OwnSet, saveSet, setForPlay, setsBy, showSet } from './sets';
