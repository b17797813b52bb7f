<!-- What a regulation may say of its entries: seeds, squads, home clubs and categories. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import {
  MAX_CATEGORIES,
  MAX_SQUAD_SIZE,
  NO_ENTRY_RULES,
  squadSizeOf,
  type EntryRules,
} from '#engine/tournament/entry-vocabulary';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CheckField from '@/ui/CheckField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import AutosaveForm from './AutosaveForm.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
const rules = computed(() => values.value.entryRules ?? NO_ENTRY_RULES);
const category = ref('');

const size = computed(() => values.value.entrantSize);
const squads = computed(() => [
  { value: null, label: t('entrants.settings.noSquads') },
  ...Array.from({ length: MAX_SQUAD_SIZE - size.value }, (_, index) => {
    const squad = size.value + index + 1;
    return { value: squad, label: t('entrants.settings.squadOf', { squad, count: size.value }) };
  }),
]);

function edit(changes: Partial<EntryRules>): Promise<boolean> {
  settings.edit({ entryRules: { ...rules.value, ...changes } });
  return settings.flush();
}

function addCategory(): void {
  if (category.value.trim() === '') return;
  void edit({ categories: [...rules.value.categories, category.value] });
  category.value = '';
}
</script>

<template>
  <AutosaveForm :autosave="settings">
    <CheckField
      v-if="!view.started"
      :label="t('tournament.settings.seeded')"
      :hint="t('tournament.settings.seededHint')"
      :model-value="values.seeded"
      @update:model-value="settings.edit({ seeded: $event })"
    />
    <CheckField
      v-if="!view.started"
      :label="t('entrants.settings.clubMates')"
      :hint="t('entrants.settings.clubMatesHint')"
      :model-value="rules.clubMatesApart"
      @update:model-value="edit({ clubMatesApart: $event })"
    />
    <SelectField
      v-if="size > 1"
      name="entryRules.squadSize"
      :label="t('entrants.settings.squads')"
      :options="squads"
      :model-value="squadSizeOf(values)"
      @update:model-value="edit({ squadSize: $event })"
    />
    <div v-if="rules.categories.length < MAX_CATEGORIES" class="row top">
      <TextField
        v-model="category"
        class="category"
        name="entryRules.categories"
        :label="t('entrants.details.newCategory')"
        :hint="t('entrants.settings.categoriesHint')"
        @keydown.enter.prevent="addCategory"
      />
      <AppButton class="add" :icon="Plus" @click="addCategory">
        {{ t('entrants.settings.addCategory') }}
      </AppButton>
    </div>
    <div v-if="rules.categories.length > 0" class="row">
      <AppButton
        v-for="name in rules.categories"
        :key="name"
        :aria-label="t('entrants.settings.removeCategory', { name })"
        @click="edit({ categories: rules.categories.filter((other) => other !== name) })"
      >
        {{ name }}<X aria-hidden="true" />
      </AppButton>
    </div>
  </AutosaveForm>
</template>

<style scoped>
.category {
  flex: 1 1 12rem;
}

.add {
  margin-top: 1.75rem;
}
</style>
