<script setup lang="ts">
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import icon from '../../build/icons/icon.svg';
import licenceText from '../../LICENSE?raw';
import { license, version } from '../../package.json';

const app = useAppStore();
</script>

<template>
  <AppPage :title="t('help.about')" :back="app.club ? undefined : '/welcome'" narrow>
    <section class="paper row top">
      <img :src="icon" alt="" width="160" height="160" />
      <div class="stack">
        <div>
          <h2>{{ t('app.name') }}</h2>
          <p class="muted">{{ t('help.version', { version }) }}</p>
        </div>
        <p>{{ t('welcome.motto') }}</p>
        <p>{{ t('help.private') }}</p>
        <p>{{ t('help.licence', { licence: license }) }}</p>
        <details>
          <summary>{{ t('help.readLicence') }}</summary>
          <p v-for="part in licenceText.split(/\r?\n\r?\n/)" :key="part" lang="en">{{ part }}</p>
        </details>
      </div>
    </section>
  </AppPage>
</template>

<style scoped>
section.row {
  gap: var(--space-6);
  padding: var(--space-6);
}

.stack {
  flex: 1 1 20rem;
}

h2 {
  font-size: var(--text-3xl);
}

details p {
  margin-top: var(--space-2);
  font-size: var(--text-sm);
}
</style>
