<script setup lang="ts">
import { reactive } from 'vue';
import type { Scoring } from '#engine/vocabulary';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import ScoringField from '@/settings/ScoringField.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import CheckField from '@/ui/CheckField.vue';
import { useForm } from '@/ui/form';
import TextField from '@/ui/TextField.vue';
import { localCurrency } from './local-currency';
import WelcomeFrame from './WelcomeFrame.vue';

const app = useAppStore();
const form = useForm();
const draft = reactive<{ name: string; scoring: Scoring; chooseFolder: boolean }>({
  name: '',
  scoring: 'thirty-four',
  chooseFolder: false,
});

function create(): Promise<unknown> {
  const currency = localCurrency(app.language ?? 'en', navigator.languages);
  return form.send('club.create', { ...draft, currency });
}
</script>

<template>
  <WelcomeFrame>
    <h1>{{ t('welcome.newClub') }}</h1>
    <AppForm :form @submit="create">
      <TextField v-model="draft.name" name="name" :label="t('club.name')" autofocus />
      <ScoringField v-model="draft.scoring" />
      <CheckField
        v-model="draft.chooseFolder"
        :label="t('welcome.chooseFolder')"
        :hint="t('welcome.chooseFolderHint')"
      />
      <template #buttons>
        <AppButton large :to="app.club ? '/' : '/welcome'">{{ t('app.cancel') }}</AppButton>
        <AppButton large variant="primary" type="submit">{{ t('welcome.create') }}</AppButton>
      </template>
    </AppForm>
  </WelcomeFrame>
</template>
