export const madeCardPath = (id: string): string => `/workshop/cards/${id}`;
export const editorPath = (id: string): string => `/workshop/edit?card=${id}`;
export const setPath = (id: string): string => `/workshop/sets/${id}`;
