<!-- The name and dates of a season that came from a spreadsheet. -->
<script setup lang="ts">
import { reactive } from 'vue';
import type { SeasonHeading } from '#club/seasons/lookup';
import { t } from '@/app/words';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';

const { season } = defineProps<{ season: SeasonHeading }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const draft = reactive({
  name: season.name,
  firstDate: season.firstDate,
  lastDate: season.lastDate,
});

async function save(): Promise<void> {
  if ((await form.send('seasons.retitle', { ...draft, seasonId: season.id })).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="season.name"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <TextField v-model="draft.name" name="name" :label="t('seasons.form.name')" />
    <div class="row top">
      <DateField v-model="draft.firstDate" name="firstDate" :label="t('seasons.form.firstDate')" />
      <DateField v-model="draft.lastDate" name="lastDate" :label="t('seasons.form.lastDate')" />
    </div>
  </FormDialog>
</template>
