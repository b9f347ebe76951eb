// The shop and draft menus share their components, so they are one view module.
export { DraftMenu, ShopMenu } from '../../ui/shop.tsx';
