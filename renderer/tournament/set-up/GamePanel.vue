<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import RulesForm from '@/rules/RulesForm.vue';
import DateField from '@/ui/DateField.vue';
import TextField from '@/ui/TextField.vue';
import AutosaveForm from './AutosaveForm.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
</script>

<template>
  <AutosaveForm class="paper" :autosave="settings">
    <div class="row top">
      <TextField
        class="name"
        name="name"
        :label="t('tournament.settings.name')"
        :model-value="values.name"
        @update:model-value="settings.edit({ name: $event })"
      />
      <DateField
        v-if="view.kind === 'evening' || !view.started"
        name="date"
        :label="
          t(view.kind === 'league' ? 'tournament.settings.firstDate' : 'tournament.settings.date')
        "
        :model-value="values.date"
        @update:model-value="settings.edit({ date: $event })"
      />
    </div>
    <RulesForm
      :model-value="values.rules"
      :no-target="values.length.kind === 'fixed-deals'"
      @update:model-value="settings.edit({ rules: $event })"
    />
  </AutosaveForm>
</template>

<style scoped>
.name {
  flex: 1 1 14rem;
}
</style>
