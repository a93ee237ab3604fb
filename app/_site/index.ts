export { Page, Shell } from './page-frame';
