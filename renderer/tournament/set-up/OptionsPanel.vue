<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import MatchLengthField from '@/rules/MatchLengthField.vue';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';
import AutosaveForm from './AutosaveForm.vue';
import PointsFields from './PointsFields.vue';
import { useSetUp } from './store';
import TiebreakList from './TiebreakList.vue';

const { view } = defineProps<{ view: SetUpView; open?: boolean }>();

const CENTS = 100;

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
</script>

<template>
  <details class="paper" :open>
    <summary>{{ t('tournament.settings.more') }}</summary>
    <AutosaveForm :autosave="settings">
      <MatchLengthField
        :rules="values.rules"
        :model-value="values.length"
        @update:model-value="settings.edit({ length: $event })"
      />
      <NumberField
        name="feeCents"
        :min="0"
        :step="0.5"
        :label="t('tournament.settings.fee')"
        :hint="t('tournament.settings.feeHint')"
        :model-value="values.feeCents / CENTS"
        @update:model-value="settings.edit({ feeCents: Math.round(($event ?? 0) * CENTS) })"
      />
      <CheckField
        v-if="!view.started"
        :label="t('tournament.settings.seeded')"
        :hint="t('tournament.settings.seededHint')"
        :model-value="values.seeded"
        @update:model-value="settings.edit({ seeded: $event })"
      />
      <PointsFields
        :measure="view.measure"
        :model-value="values.standingsRules"
        @update:model-value="settings.edit({ standingsRules: $event })"
      />
      <TiebreakList
        :model-value="values.standingsRules.tiebreaks"
        @update:model-value="
          settings.edit({ standingsRules: { ...values.standingsRules, tiebreaks: $event } })
        "
      />
    </AutosaveForm>
  </details>
</template>

<style scoped>
details {
  padding-block: var(--space-1);
}

details[open] {
  padding-bottom: var(--space-4);
}
</style>
