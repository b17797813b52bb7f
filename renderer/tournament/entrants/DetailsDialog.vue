<script setup lang="ts">
import { ref } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { MAX_CATEGORIES } from '#engine/tournament/entry-vocabulary';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import HomeClubField from './HomeClubField.vue';
import TickList from '@/ui/TickList.vue';

const { entrant } = defineProps<{ entrant: EntrantLine; categories: readonly string[] }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const homeClub = ref(entrant.homeClub ?? '');
const ticked = ref(entrant.categories);
const added = ref('');

async function save(): Promise<void> {
  const { ok } = await form.send('entrants.describe', {
    entrantId: entrant.id,
    homeClub: homeClub.value,
    categories: [...ticked.value, ...(added.value.trim() ? [added.value] : [])],
  });
  if (ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('entrants.details.title', { name: entrant.name })"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <HomeClubField v-model="homeClub" />
    <TickList
      v-if="categories.length > 0"
      v-model="ticked"
      name="ticked"
      :label="t('entrants.details.categories')"
      :options="categories.map((value) => ({ value, label: value }))"
    />
    <TextField
      v-if="categories.length < MAX_CATEGORIES"
      v-model="added"
      name="categories"
      :label="t('entrants.details.newCategory')"
      :hint="t('entrants.settings.categoriesHint')"
    />
  </FormDialog>
</template>
