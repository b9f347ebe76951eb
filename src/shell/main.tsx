import 'virtual:stroke-font.css';
import './styles/base.css';
import './styles/game.css';
import './styles/menus.css';
import { render } from 'preact';
import { wakeSpeakerOnGestures } from '../stage/audio/speaker.ts';
import { watchActiveDevice } from '../stage/input/switches.ts';
import { App } from './app.tsx';
import { acceptDrops } from './keep/drop.ts';
import { steerMenus } from './menu-keys.ts';
import { applySettings } from './settings/apply.ts';

wakeSpeakerOnGestures();
watchActiveDevice();
steerMenus();
acceptDrops();
applySettings();
render(<App />, document.getElementById('app') as HTMLElement);
