import '@fontsource-variable/source-sans-3';
import '@fontsource-variable/source-serif-4';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp, toDisplayString } from 'vue';
import { isolateNames } from '#engine/text';
import AppFrame from './frame/AppFrame.vue';
import { createAppRouter } from './frame/router';
import { catchFaults } from './app/faults';
import { useAppStore } from './app/store';
import { i18n } from './app/words';

/** Or they are asked for only once there is text to draw, and it is laid out twice. */
function fetchFonts(): void {
  for (const font of ['Source Sans 3 Variable', 'Source Serif 4 Variable']) {
    void document.fonts.load(`1em '${font}'`);
  }
}

async function start(): Promise<void> {
  fetchFonts();
  const app = createApp(AppFrame).use(createPinia()).use(i18n);
  app.config.globalProperties.$isolate = (shown: unknown) => isolateNames(toDisplayString(shown));
  await useAppStore().loaded;
  catchFaults(app);

  const router = createAppRouter();
  app.use(router);
  await router.isReady();
  app.mount('#app');
}

// Not awaited: the first screen imports from this chunk, and would wait for it for ever.
void start();
