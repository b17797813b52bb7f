<script setup lang="ts">
import { ArchiveRestore, FolderOpen, LogOut, Pencil, ScrollText, Usb } from '@lucide/vue';
import { reactive, ref } from 'vue';
import type { ClubDetails } from '#club/club-file';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CurrencyField from '@/ui/CurrencyField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import { saveCopy } from './copies';
import HouseRulesDialog from './HouseRulesDialog.vue';
import ScoringField from './ScoringField.vue';

const { club } = defineProps<{ club: ClubDetails & { path: string } }>();

const form = useForm();
const draft = reactive({ name: club.name, scoring: club.scoring });
const isEditing = ref(false);
const isSettingRules = ref(false);

function edit(): void {
  Object.assign(draft, { name: club.name, scoring: club.scoring });
  isEditing.value = true;
}

async function change(): Promise<void> {
  if ((await form.send('club.changeDetails', draft)).ok) isEditing.value = false;
}
</script>

<template>
  <section class="paper stack">
    <div class="row spread">
      <div>
        <h2>{{ club.name }}</h2>
        <p class="muted">{{ t(`club.scorings.${club.scoring}.name`) }}</p>
      </div>
      <div class="row">
        <AppButton @click="isSettingRules = true">{{ t('rules.house-rules') }}</AppButton>
        <AppButton :icon="Pencil" @click="edit">{{ t('app.change') }}</AppButton>
      </div>
    </div>
    <p>{{ t('club.keptIn', { path: club.path }) }}</p>
    <CurrencyField />
    <div class="row">
      <AppButton :icon="Usb" @click="saveCopy">{{ t('menu.saveCopy') }}</AppButton>
      <AppButton :icon="ArchiveRestore" to="/settings/backups">{{ t('backups.title') }}</AppButton>
      <AppButton :icon="ScrollText" to="/log">{{ t('history.title') }}</AppButton>
      <AppButton :icon="FolderOpen" @click="send('club.reveal')">{{ t('club.reveal') }}</AppButton>
      <AppButton :icon="LogOut" @click="send('club.close')">{{ t('menu.close') }}</AppButton>
    </div>

    <HouseRulesDialog v-if="isSettingRules" @close="isSettingRules = false" />
    <FormDialog
      v-if="isEditing"
      :title="club.name"
      :form
      :action="t('app.applyChange')"
      @submit="change"
      @close="isEditing = false"
    >
      <TextField v-model="draft.name" name="name" :label="t('club.name')" />
      <ScoringField v-model="draft.scoring" :hint="t('club.scoringHint')" />
    </FormDialog>
  </section>
</template>
