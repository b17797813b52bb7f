<script setup lang="ts">
import { computed } from 'vue';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import ClubFiles from '@/exchange/ClubFiles.vue';
import TableChoices from '@/play/TableChoices.vue';
import AppPage from '@/ui/AppPage.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import ClubSettings from './ClubSettings.vue';
import LanguageField from './LanguageField.vue';
import OwnGames from './OwnGames.vue';

const THEMES = ['system', 'light', 'dark'] as const;
const TEXT_SIZES = [100, 125, 150, 175, 200].map((value) => ({ value, label: `${value}%` }));

const app = useAppStore();

const themes = computed(() =>
  THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) })),
);
</script>

<template>
  <AppPage :title="t('settings.title')" :back="app.club ? undefined : '/welcome'" narrow>
    <ClubSettings v-if="app.club" :club="app.club" />
    <OwnGames v-if="app.club" />
    <ClubFiles v-if="app.club" />

    <section v-if="app.choices" class="paper stack">
      <h2>{{ t('settings.thisComputer') }}</h2>
      <div class="row top">
        <LanguageField />
        <ChoiceField
          :model-value="app.choices.theme"
          :label="t('settings.theme')"
          :options="themes"
          @update:model-value="send('app.choose', { theme: $event })"
        />
      </div>
      <ChoiceField
        :model-value="app.choices.textSize"
        :label="t('settings.textSize')"
        :options="TEXT_SIZES"
        @update:model-value="send('app.choose', { textSize: $event })"
      />
      <TableChoices />
    </section>
  </AppPage>
</template>
